"""Writes a card with `cardwright lsp`, through the pygls client, in the folder that `cardwright new` made."""

import asyncio
from pathlib import Path

from lsprotocol import types
from pygls.lsp.client import LanguageClient
from pygls.workspace import TextDocument

FOLDER = Path("duel").resolve()
TEXT = """game: duel
cards:
  - {name: 🦉 Owl, cost: 1, types: unit, stats: {attack: 1, health: 1}, keywords: Gaurd}
  - {name: Zap, cost: 1, types: spell, abilities: [spell: [damage: [enemy unit, 2]]]}
"""


async def main() -> None:
    client = LanguageClient("editor", "1")
    reports: asyncio.Queue[types.PublishDiagnosticsParams] = asyncio.Queue()
    client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda report: reports.put_nowait(report))
    await client.start_io("cardwright", "lsp")
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities(), root_uri=FOLDER.as_uri()))
    client.initialized(types.InitializedParams())

    file = types.TextDocumentIdentifier((FOLDER / "new.yaml").as_uri())
    client.text_document_did_open(types.DidOpenTextDocumentParams(types.TextDocumentItem(file.uri, "yaml", 1, TEXT)))
    (finding,) = (await reports.get()).diagnostics
    print(finding.message)

    asked = types.CodeActionParams(file, finding.range, types.CodeActionContext([finding]))
    (action,) = await client.text_document_code_action_async(asked) or []
    assert isinstance(action, types.CodeAction) and action.edit and action.edit.changes
    (edit,) = action.edit.changes[file.uri]
    document = TextDocument(file.uri, TEXT)
    document.apply_change(types.TextDocumentContentChangePartial(edit.range, edit.new_text))
    whole = types.TextDocumentContentChangeWholeDocument(document.source)
    client.text_document_did_change(
        types.DidChangeTextDocumentParams(types.VersionedTextDocumentIdentifier(2, file.uri), [whole])
    )
    print(f"{action.title}: {len((await reports.get()).diagnostics)} left")

    def before(word: str) -> types.Position:
        return types.Position(3, TEXT.splitlines()[3].index(word))

    hover = await client.text_document_hover_async(types.HoverParams(file, before("Zap")))
    assert hover and isinstance(hover.contents, types.MarkupContent)
    print(hover.contents.value)
    offers = await client.text_document_completion_async(types.CompletionParams(file, before("unit")))
    assert isinstance(offers, types.CompletionList)
    print(*(item.label for item in offers.items if item.detail == "keyword Guard"), "is offered")
    place = await client.text_document_definition_async(types.DefinitionParams(file, before("damage")))
    assert isinstance(place, types.Location)
    print("damage is in", place.uri.rsplit("/", 1)[1])

    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()  # type: ignore[no-untyped-call]


asyncio.run(asyncio.wait_for(main(), 120))
