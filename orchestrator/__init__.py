"""Hand a backlog to Claude Agent SDK sessions; get back checked, reviewed branches.

`__init__.pyi` lists the whole public API. Each is imported on first use, so the CLI starts fast.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
