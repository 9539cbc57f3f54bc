"""Amounts as people read them."""


def usd(amount: float) -> str:
    """What cost something never looks free."""
    return "<$0.01" if 0 < amount < 0.005 else f"${amount:,.2f}"
