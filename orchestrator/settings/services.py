"""The part of a repository's table that says where its issues and its code are."""

import re
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, model_validator

from orchestrator.domain.forge import Milestone
from orchestrator.settings import kinds

HOSTS = ("github", "gitea", "gitlab")
_TRACKERS_ONLY = ("jira", "linear")
SERVICES = (*HOSTS, *_TRACKERS_ONLY)


class Place(NamedTuple):
    service: str
    name: str
    """The repository's name on a code host, the query on Jira, or the team on Linear."""

    @property
    def key(self) -> str:
        """Names the place in stored records. Issue ids on Jira and Linear are unique site-wide."""
        return self.service if self.service in _TRACKERS_ONLY else f"{self.service}:{self.name}"


def _is_project_path(text: str) -> str:
    if not re.fullmatch(r"\w[\w.-]*(/\w[\w.-]*)+", text, re.ASCII):
        raise ValueError(f"write {text!r} as group/name")
    return text.lower()


class IssueStates(BaseModel):
    """Where a Jira or Linear issue moves to. An empty name leaves it where it is."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    started: str = "In Progress"
    delivered: str = "In Review"
    merged: str = "Done"

    def onward_from(self, milestone: Milestone) -> list[str]:
        """The names of the issue states for `milestone` and for every later one."""
        order = [*Milestone]
        return [getattr(self, each) for each in order[order.index(milestone) :]]


class Services(BaseModel):
    github: kinds.OwnerAndName | None = None
    gitea: kinds.OwnerAndName | None = None
    gitlab: Annotated[str, AfterValidator(_is_project_path)] | None = None
    jira: kinds.Name | None = None
    linear: kinds.Name | None = None
    tracker: Literal["github", "gitea", "gitlab", "jira", "linear", "none"] | None = None
    code_host: Literal["github", "gitea", "gitlab", "none"] | None = None
    label: kinds.Name = "orchestrator"
    trusted: kinds.Lines = ()
    states: IssueStates = IssueStates()
    max_open_pulls: kinds.Count | None = None

    @model_validator(mode="after")
    def _are_unambiguous(self) -> Self:
        tracker, _ = self.tracker_place, self.host_place
        if tracker and tracker.service in _TRACKERS_ONLY and not self.trusted:
            raise ValueError(
                f"{tracker.service.capitalize()} has no notion of write access. Name the people "
                'who may start tickets and answer questions, as trusted = ["..."]'
            )
        return self

    @property
    def places(self) -> list[Place]:
        return [Place(service, name) for service in SERVICES if (name := getattr(self, service))]

    @property
    def tracker_place(self) -> Place | None:
        places = [place for place in self.places if place.service in _TRACKERS_ONLY]
        return self._choose("tracker", places or self.places, other=self.code_host)

    @property
    def host_place(self) -> Place | None:
        places = [place for place in self.places if place.service in HOSTS]
        return self._choose("code_host", places, other=self.tracker)

    def _choose(self, key: str, places: list[Place], other: str | None) -> Place | None:
        if chosen := getattr(self, key):
            found = next((place for place in self.places if place.service == chosen), None)
            if found is None and chosen != "none":
                raise ValueError(f'{key} is "{chosen}", so set `{chosen}` too')
            return found
        places = [place for place in places if place.service != other] or places
        if len(places) > 1:
            names = " or ".join(f'"{place.service}"' for place in places)
            raise ValueError(
                f"it names several services that could be its {key}. Add {key} = {names}"
            )
        return places[0] if places else None
