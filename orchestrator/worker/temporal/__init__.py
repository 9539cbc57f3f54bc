"""Hands out tickets through Temporal. PostgreSQL still holds their state and fences attempts."""
