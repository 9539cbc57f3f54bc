"""Keeps tickets in step with a forge.

Each sync compares how things stand there with how they stand here. A webhook only brings the next
sync forward, so its deliveries may be repeated, reordered or lost.
"""
