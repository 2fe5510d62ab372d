"""host, join and web."""

import click

from cutpurse.net.addresses import is_loopback, listen, url_of

BIND = click.option(
    "--bind", metavar="ADDR", default="127.0.0.1", show_default=True, help="Where to listen."
)
PORTS = click.IntRange(0, 65535)


@click.command()
@click.option("--port", type=PORTS, default=8000, show_default=True, help="0 takes any free one.")
@BIND
@click.option("--join", "city", metavar="URL", help="Play in this shared city, not alone.")
@click.option(
    "--sessions", type=click.IntRange(1, 500), default=8, show_default=True, help="Tabs at once."
)
@click.option("--public-url", metavar="URL", help="The address that browsers use, behind a proxy.")
def web(port: int, bind: str, city: str | None, sessions: int, public_url: str | None) -> None:
    """Serve the game to a browser."""
    from cutpurse.net.web import WebServer, WebTerms, checked_origin
    from cutpurse.storage.shelf import home

    origin = checked_origin(public_url) if public_url else None
    with listen(bind, port) as listener:
        if not is_loopback(bind):
            _warn(f"anyone who can reach {bind} can play, and nothing is encrypted.")
        click.echo(f"Serving the game at {url_of('http', listener)} until Ctrl+C.")
        WebServer(WebTerms(home(), bind, sessions, city, origin)).serve(listener)


def _warn(text: str) -> None:
    click.echo(f"Warning: {text}", err=True)
