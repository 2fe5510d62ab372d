"""The `cutpurse` command."""

from typing import Any

import click

from cutpurse.cli.games import run, saves
from cutpurse.cli.odds import odds, roll
from cutpurse.cli.play import play
from cutpurse.cli.sharing import web
from cutpurse.cli.simulate import simulate
from cutpurse.words import UserError


class _Cutpurse(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UserError as error:
            raise click.ClickException(str(error)) from error


@click.group(
    cls=_Cutpurse,
    commands=[play, saves, run, odds, roll, simulate, web],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="cutpurse")
@click.pass_context
def main(ctx: click.Context) -> None:
    """A thief's roguelike in which every gamble shows its exact odds.

    With no command, it plays.
    """
    if not ctx.invoked_subcommand:
        ctx.invoke(play)
