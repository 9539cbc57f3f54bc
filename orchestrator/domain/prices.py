"""What a model's response costs."""

from dataclasses import astuple, dataclass
from enum import StrEnum
from typing import Self

_PROVIDERS = ("anthropic", "aws", "google")
_MILLION = 1_000_000
# Well below where some models' prices rise.
_SAMPLE = 1000


@dataclass(frozen=True)
class Tokens:
    """Counts as the Messages API gives them, with each token in one of them."""

    input: int = 0
    output: int = 0
    cache_read: int = 0
    cache_write: int = 0
    hour_cache_write: int = 0


SAMPLES = [Tokens(*(_SAMPLE * (kind == other) for other in range(5))) for kind in range(5)]
"""A response for each kind of token. What these cost gives a model's rates."""


@dataclass(frozen=True)
class Response:
    """One model response, as far as it has arrived."""

    id: str
    model: str
    tokens: Tokens
    is_subagents: bool = False


@dataclass(frozen=True)
class Rates:
    """Dollars per million tokens."""

    input: float
    output: float
    cache_read: float
    cache_write: float
    hour_cache_write: float

    @classmethod
    def usual(
        cls,
        input: float,
        output: float,
        cache_read: float | None = None,
        cache_write: float | None = None,
    ) -> Self:
        """What is not given has Anthropic's usual ratio to the rest."""
        cache_read = input * 0.1 if cache_read is None else cache_read
        cache_write = input * 1.25 if cache_write is None else cache_write
        return cls(input, output, cache_read, cache_write, cache_write * 2 / 1.25)

    @classmethod
    def of_samples(cls, costs: list[float]) -> Self:
        return cls(*(round(usd * _MILLION / _SAMPLE, 6) for usd in costs))

    def usd(self, tokens: Tokens) -> float:
        return (
            sum(float(a * b) for a, b in zip(astuple(self), astuple(tokens), strict=True))
            / _MILLION
        )


FALLBACK = Rates.usual(15, 75)
"""Of the dearest Claude model sold so far, so that a cap holds when nobody knows the price."""


class PriceSource(StrEnum):
    """In the order in which they are asked."""

    SETTINGS = "settings"
    LIST = "list"
    CLI = "cli"
    FALLBACK = "fallback"

    @property
    def in_words(self) -> str:
        return {
            PriceSource.SETTINGS: "[prices] in the settings",
            PriceSource.LIST: "the price list",
            PriceSource.CLI: "what the Claude CLI charges",
            PriceSource.FALLBACK: "the dear fallback, as nobody knows its price; set [prices]",
        }[self]


@dataclass(frozen=True)
class Price:
    model: str
    source: PriceSource
    rates: Rates

    def usd(self, tokens: Tokens) -> float:
        """Only the list knows that a long request can cost more for each token."""
        listed = listed_usd(self.model, tokens) if self.source is PriceSource.LIST else None
        return self.rates.usd(tokens) if listed is None else listed


def listed_rates(model: str) -> Rates | None:
    costs = [listed_usd(model, sample) or 0 for sample in SAMPLES]
    return Rates.of_samples(costs) if any(costs) else None


def listed_usd(model: str, tokens: Tokens) -> float | None:
    """By the price list that genai-prices ships."""
    # Imported late: the price list takes a third of a second to load.
    from genai_prices import Usage, calc_price

    written = tokens.cache_write + tokens.hour_cache_write
    usage = Usage(
        input_tokens=tokens.input + tokens.cache_read + written,
        output_tokens=tokens.output,
        cache_read_tokens=tokens.cache_read,
        cache_write_tokens=written,
        cache_write_1h_tokens=tokens.hour_cache_write,
    )
    for provider in _PROVIDERS:
        try:
            if price := float(calc_price(usage, model, provider_id=provider).total_price):
                return price
        except LookupError:
            continue
    return None
