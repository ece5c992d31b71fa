import asyncio

from mcp import Client, StdioServerParameters
from mcp.types import TextContent

QUESTION = """
game: mtg
state:
  players: [{id: p1, resources: {R: 1}}, {id: p2, resources: {G: 1}}]
  objects:
    - {id: bolt, card: Lightning Bolt, owner: p1, zone: hand}
    - {id: growth, card: Giant Growth, owner: p2, zone: hand}
    - {id: bear, card: Grizzly Bears, owner: p2, zone: battlefield}
actions:
  - play: {object: bolt, targets: [bear], hold: true}
  - play: {object: growth, targets: [bear]}
"""


async def main() -> None:
    async with Client(StdioServerParameters(command="cardwright", args=["mcp"])) as client:
        print(", ".join(tool.name for tool in (await client.list_tools()).tools))
        reply = await client.call_tool("simulate", {"scenario": QUESTION})
        print(*(block.text for block in reply.content if isinstance(block, TextContent)))


asyncio.run(main())
