"""The routes and the shapes of message that a room has, in a form that can be stored."""


def shapes(schemas):
    """By module, each kind of object: its keys with any fixed value, and those that it requires."""
    return {
        module: [
            {
                "keys": sorted(map(_key, one["properties"].items())),
                "required": one.get("required", []),
            }
            for one in schema["$defs"].values()
            if "properties" in one
        ]
        for module, schema in schemas.items()
    }


def routes(app):
    paths = app._app.openapi()["paths"]
    return sorted(f"{method.upper()} {path}" for path in paths for method in paths[path])


def _key(item):
    name, schema = item
    return f"{name}={schema['const']}" if "const" in schema else name
