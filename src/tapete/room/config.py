"""What an operator can set. docs/hosting.md lists it all."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from ipaddress import ip_network
from pathlib import Path
from urllib.parse import urlsplit

from tapete.core.errors import quoted
from tapete.core.shuffling import Dealer
from tapete.room.errors import CannotStart, Refusal

DEFAULT_PORT = 8642
REVIEW_BACKLOG = 1000
# The hosts that mean every address, in IPv4 and in IPv6.
EVERYWHERE = ("0.0.0.0", "::")  # noqa: S104


@dataclass(frozen=True, slots=True)
class Limits:
    message_bytes: int = 16_384
    messages_per_second: int = 20
    message_burst: int = 60
    name_length: int = 24
    chat_length: int = 280
    tables_per_minute: int = 120
    wrong_codes_per_minute: int = 60
    spectators: int = 100
    pages: int = 8
    connections: int = 10_000
    event_tables: int = 20
    event_boards: int = 48
    event_changes_per_minute: int = 600
    class_pupils: int = 100
    groups: int = 20
    group_members: int = 200
    group_tables: int = 50
    group_nights: int = 20
    group_classes: int = 20
    group_pads: int = 1000
    group_requests_per_minute: int = 1800
    upload_bytes: int = 20_971_520
    upload_boards: int = 50_000
    import_bytes: int = 536_870_912
    import_items: int = 20_000
    uploads_per_minute: int = 120
    analyses_per_minute: int = 1200
    record_bytes: int = 524_288
    review_requests_per_minute: int = 1800
    unsent_bytes: int = 1_048_576
    race_allowance_ms: int = 300
    away_seconds: int = 30
    idle_seconds: int = 300
    private_link_minutes: int = 60
    player_changes_per_minute: int = 1200
    saved_rules: int = 200
    subscriptions: int = 10
    outside_seconds: int = 5
    outside_processes: int = 2

    @staticmethod
    def from_environment(environment: Mapping[str, str]) -> "Limits":
        given = {}
        for limit in fields(Limits):
            variable = f"TAPETE_LIMIT_{limit.name.upper()}"
            if (value := environment.get(variable)) is not None:
                if not value.isdecimal() or int(value) < 1:
                    raise CannotStart("bad-limit", variable=variable, value=quoted(value))
                given[limit.name] = int(value)
        return Limits(**given)


@dataclass(frozen=True, slots=True)
class Config:
    database: str
    host: str = "127.0.0.1"
    # None is the default port, or the next free one.
    port: int | None = None
    # The home network's address, for invitations. None is the likeliest, once one is needed.
    lan_address: str | None = None
    root_path: str = ""
    public_url: str | None = None
    password: str | None = field(default=None, repr=False)
    # Whether to open a tunnel to the internet from the start.
    share: bool = False
    # Where tests keep their stand-ins for the tunnel programs. None looks on the PATH.
    tunnel_folder: str | None = None
    # None keeps games for ever.
    keep_days: int | None = None
    # How many of people's latest deals are reviewed in idle time.
    review_backlog: int = REVIEW_BACKLOG
    # Whose X-Forwarded-For and X-Forwarded-Proto are believed.
    trusted_proxies: tuple[str, ...] = ("127.0.0.1", "::1")
    metrics: bool = False
    # Where the offline app is, once it has been built.
    app_folder: Path | None = None
    # The port on 127.0.0.1 of a stand-in for the push services, which are then never posted to.
    push_stand_in: int | None = None
    # By name, each `py:` or `cmd:` player on offer. Only the names may reach a browser.
    outside_bots: Mapping[str, str] = field(default_factory=dict, repr=False)
    limits: Limits = field(default_factory=Limits)
    # Tests and benchmarks shorten the bots' pauses, stretch their deadlines, and stack the packs.
    pace: float = 1.0
    deadline_scale: float = 1.0
    dealer: Dealer = field(default_factory=Dealer)

    def require_outside_bot(self, name: str | None) -> None:
        if name is not None and name not in self.outside_bots:
            raise Refusal("no-such-bot", name=quoted(name))


def read_addresses(root_path: str, public_url: str | None) -> tuple[str, str | None]:
    """The root path and the public URL, made to agree, each without its last slash."""
    root = f"/{root_path.strip('/')}".rstrip("/")
    if not all(letter.isascii() and (letter.isalnum() or letter in "/-_.~") for letter in root):
        raise CannotStart("bad-root-path", value=quoted(root_path))
    if not public_url:
        return root, None
    try:
        parts = urlsplit(public_url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise CannotStart("bad-public-url", value=quoted(public_url))
    root = root or read_addresses(parts.path, None)[0]
    return root, f"{parts.scheme}://{parts.netloc.lower()}{root}"


def read_proxies(listed: str) -> tuple[str, ...]:
    proxies = tuple(listed.replace(",", " ").split())
    for proxy in () if proxies == ("*",) else proxies:
        try:
            ip_network(proxy)
        except ValueError:
            raise CannotStart("bad-proxy", value=quoted(proxy)) from None
    return proxies
