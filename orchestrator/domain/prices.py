"""What a model's response costs, from the price list that genai-prices ships."""

from dataclasses import dataclass

# Dollars per million tokens of the dearest Claude model sold so far. A model with no known price
# is charged these, so that a cap still holds.
_UNKNOWN_INPUT, _UNKNOWN_OUTPUT = 15.0, 75.0
_CACHE_READ_RATIO, _CACHE_WRITE_RATIO = 0.1, 2.0
_PROVIDERS = ("anthropic", "aws", "google")


@dataclass(frozen=True)
class Tokens:
    """Counts as the Messages API gives them: `input` leaves out cached tokens."""

    input: int = 0
    output: int = 0
    cache_read: int = 0
    cache_write: int = 0


@dataclass(frozen=True)
class Response:
    """One model response, as far as it has arrived."""

    id: str
    model: str
    tokens: Tokens


def price_usd(model: str, tokens: Tokens) -> float:
    # Imported late: the price list takes a third of a second to load.
    from genai_prices import Usage, calc_price

    usage = Usage(
        input_tokens=tokens.input + tokens.cache_read + tokens.cache_write,
        output_tokens=tokens.output,
        cache_read_tokens=tokens.cache_read,
        cache_write_tokens=tokens.cache_write,
    )
    for provider in _PROVIDERS:
        try:
            if price := float(calc_price(usage, model, provider_id=provider).total_price):
                return price
        except LookupError:
            continue
    weighted_input = (
        tokens.input
        + tokens.cache_read * _CACHE_READ_RATIO
        + tokens.cache_write * _CACHE_WRITE_RATIO
    )
    return (weighted_input * _UNKNOWN_INPUT + tokens.output * _UNKNOWN_OUTPUT) / 1e6
