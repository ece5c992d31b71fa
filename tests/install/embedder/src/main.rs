use cardwright_engine::{Finding, Scenario, simulate};

const SCENARIO: &str = "
game: mtg
state:
  players: [{id: p1, resources: {R: 1}}, {id: p2}]
  objects:
    - {id: bolt, card: Lightning Bolt, owner: p1, zone: hand}
    - {id: bear, card: Grizzly Bears, owner: p2, zone: battlefield}
actions: [play: {object: bolt, targets: [bear]}]
";

fn main() -> Result<(), Box<Finding>> {
    let catalog = cardwright_seed::catalog("mtg").expect("Magic is a starter game");
    let result = simulate(&catalog, &Scenario::read_all(SCENARIO)?[0])?;
    for object in &result.state.objects {
        println!("{} is in the {}", object.name, object.zone);
    }
    Ok(())
}
