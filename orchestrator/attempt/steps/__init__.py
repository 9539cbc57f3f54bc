"""The steps of an attempt. `flow.py` says which comes when."""
