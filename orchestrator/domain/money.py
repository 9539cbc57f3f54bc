"""Amounts as people read them."""


def usd(amount: float) -> str:
    """Formats an amount in dollars. A tiny cost shows as `<$0.01`, so that it never looks free."""
    return "<$0.01" if 0 < amount < 0.005 else f"${amount:,.2f}"
