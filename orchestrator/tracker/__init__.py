"""Keeps tickets in step with a forge (an issue tracker or a code host).

Each sync compares the forge's current state with the queue's. A webhook only brings the next sync
forward, so its deliveries may be repeated, reordered or lost.
"""
