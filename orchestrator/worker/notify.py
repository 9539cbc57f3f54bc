"""Sends notices through Apprise, which is slow to import and so loads only if `notify` is set."""

import html
import logging
import re
import warnings
from dataclasses import dataclass

from apprise import Apprise, AppriseAsset, NotifyBase, NotifyFormat, NotifyType

from orchestrator.domain.errors import InputError
from orchestrator.domain.notice import Notice
from orchestrator.domain.text import defused, one_line, printable
from orchestrator.settings import Settings
from orchestrator.store.records.outbox import Notification
from orchestrator.worker.courier import PATIENCE_SECONDS, UndeliveredError

_HEADING_LENGTH, _TEXT_LENGTH = 120, 1000
# Markup characters are replaced by lookalikes. Escaping would not work: each service has its own
# escapes, and many find markup even in what Apprise calls plain text.
_LOOKALIKES = str.maketrans(
    "<>[]*_~|\\`", "\u2039\u203a\uff3b\uff3d\u2217\uff3f\u223c\u2223\u2216'"
)
# An underscore inside a word, as in snake_case, is not markup.
_MARKUP = re.compile(r"[<>\[\]*~|\\`]|(?<![^\W_])_|_(?![^\W_])")
# These start mentions, channels, entities, emoji, encoded mail headers, templates and links.
_SIGILS = r"[@#&:](?=\S)|=(?=\?)|\{(?=\{)|\bwww(?=\.)|\((?=(?:met|rol|chn)\))"

# These libraries' log records quote URLs, which are secrets.
for _name in ("apprise", "urllib3"):
    logging.getLogger(_name).propagate = False


@dataclass(frozen=True)
class Target:
    name: str
    service: NotifyBase
    dashboard_url: str

    def send(self, notification: Notification) -> None:
        notice = Notice(**notification.payload)
        site = self.dashboard_url.rstrip("/") if notice.link.startswith("/") else ""
        form = self.service.resolve_format()
        with Apprise(self.service).notify(
            _body(_inert(notice.text, _TEXT_LENGTH), site + notice.link, form),
            _inert(notice.heading, _HEADING_LENGTH),
            NotifyType.WARNING if notice.is_trouble else NotifyType.SUCCESS,
            body_format=form,
            timeout=PATIENCE_SECONDS - 5,
        ) as result:
            if not result:
                status = re.search(r"\berror=([1-5]\d\d)\b", " ".join(map(str, result.logs())))
                problem = f"answered {status[1]}" if status else "cannot be reached, or refuses"
                raise UndeliveredError(problem)


def load_targets(settings: Settings) -> dict[str, Target]:
    """Returns a target for each URL in `notify`, by channel. Nothing is sent."""
    asset = AppriseAsset(app_id="Orchestrator", app_desc="Orchestrator")
    asset.image_url_mask = asset.image_url_logo = ""  # or readers would load Apprise's icons
    targets = {}
    for channel, url in settings.notify_channels.items():
        name = f"URL {settings.notify.index(url) + 1} of `notify` ({url.partition(':')[0]})"
        try:
            # Apprise loads every plugin here, and some import modules that Python has deprecated.
            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                service = Apprise.instantiate(url, asset)
        except Exception:  # a plugin's parser can raise anything, and quote the URL in it
            service = None
        if service is None:
            raise InputError(
                f"Apprise cannot use {name}: the service is unknown, a part is missing or wrong, "
                "or it needs a package that is not installed. See https://appriseit.com/services/."
            )
        targets[channel] = Target(name, service, settings.dashboard_url)
    return targets


def _inert(text: str, limit: int) -> str:
    """One line that reads the same, and that no service takes for a mention or for markup."""
    line = _MARKUP.sub(lambda found: found[0].translate(_LOOKALIKES), one_line(text, limit))
    return one_line(defused(printable(line), _SIGILS), limit)


def _body(text: str, link: str, form: NotifyFormat) -> str:
    if form is NotifyFormat.HTML:
        return f'{html.escape(text)}<br><a href="{html.escape(link)}">{html.escape(link)}</a>'
    return f"{text}\n\n[Open]({link})" if form is NotifyFormat.MARKDOWN else f"{text}\n{link}"
