"""Which model serves each role. None does until an admin, or CHALKMARK_MODEL, says so."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from chalkmark.core.models.endpoints import Endpoint
from chalkmark.core.models.tasks import ModelRole
from chalkmark.core.options import Options
from chalkmark.core.site import Site
from chalkmark.core.vault import UnreadableSecretError


@dataclass(frozen=True)
class ModelSetup:
    """A role missing from `roles` uses `default`; one set to None uses no model."""

    default: Endpoint | None = None
    roles: dict[ModelRole, Endpoint | None] = field(default_factory=dict)
    timeout_seconds: float = 60.0

    def endpoint_for(self, role: ModelRole) -> Endpoint | None:
        return self.roles.get(role, self.default)

    def with_keys(self, change: Callable[[str], str | None]) -> "ModelSetup":
        def changed(endpoint: Endpoint | None) -> Endpoint | None:
            if endpoint is None or endpoint.key is None:
                return endpoint
            return endpoint.model_copy(update={"key": change(endpoint.key)})

        roles = {role: changed(endpoint) for role, endpoint in self.roles.items()}
        return replace(self, default=changed(self.default), roles=roles)


class _Stored(Options):
    stored_as = "models"

    encrypted: ModelSetup = ModelSetup()


def save_setup(site: Site, setup: ModelSetup) -> None:
    stored = _Stored(encrypted=setup.with_keys(site.vault.encrypt))
    with site.db.write() as db:
        stored.save(db)


def stored_setup(site: Site) -> ModelSetup:
    def decrypt(token: str) -> str | None:
        # With the site's secret lost, the key is as good as missing, and is asked for again.
        with suppress(UnreadableSecretError):
            return site.vault.decrypt(token)
        return None

    with site.db.read() as db:
        stored = _Stored.load(db)
    return stored.encrypted.with_keys(decrypt)


def environment_model(site: Site) -> Endpoint | None:
    settings = site.settings
    if not settings.model:
        return None
    key = settings.model_key and settings.model_key.get_secret_value()
    return Endpoint.parse(settings.model, settings.model_url, key or None)


def load_setup(site: Site) -> ModelSetup:
    """The setup in force: the environment's model takes the place of the stored default."""
    stored = stored_setup(site)
    return replace(stored, default=environment_model(site) or stored.default)


def model_name(site: Site, role: ModelRole) -> str | None:
    endpoint = load_setup(site).endpoint_for(role)
    return endpoint.label if endpoint else None


def has_model(site: Site, role: ModelRole) -> bool:
    return model_name(site, role) is not None
