//! The page's message types, rule options and Pachisi board come from the Rust ones. These tests
//! fail when the committed copies are stale; `cargo xtask generate` rewrites them.

use std::{collections::BTreeMap, fs, path::Path};

use serde_json::json;
use thinnai_games::{
    GameKind, RuleSet, Way,
    pachisi::{self, Colour, Cowries, Place},
    pallanguzhi,
};
use thinnai_gathering::{MOST_IN_ROUND_ROBIN, MOST_ROUNDS};
use thinnai_service::{LONGEST_NAME, ON_DEVICE, Push, Request, ServerMessage, SyncStatus};
use ts_rs::{Config, TS, TypeVisitor};

const NOTICE: &str = "// Generated from the Rust source by `cargo xtask generate`. Do not edit.\n";

fn check(file: &str, body: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/src").join(file);
    let fresh = format!("{NOTICE}{body}");
    if std::env::var_os("THINNAI_GENERATE").is_some() {
        fs::write(&path, &fresh).unwrap();
    }
    let committed = fs::read_to_string(&path).unwrap_or_default();
    assert!(committed == fresh, "{file} is stale: run `cargo xtask generate`");
}

/// Every named type that a message can hold.
struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() {
            let declaration =
                format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.0));
            if let Some(seen) = self.1.insert(T::ident(&self.0), declaration.clone()) {
                return assert_eq!(seen, declaration, "two types share a name");
            }
        }
        T::visit_dependencies(self);
    }
}

#[test]
fn message_types_are_fresh() {
    let mut declarations = Declarations(Config::new(), BTreeMap::new());
    declarations.visit::<Request>();
    declarations.visit::<ServerMessage>();
    declarations.visit::<Push>();
    declarations.visit::<SyncStatus>();
    let types: String = declarations.1.into_values().map(|text| format!("\n{text}")).collect();
    let kinds = GameKind::inline(&declarations.0).replace(" | ", ", ");
    let kinds = format!("\nexport const GAME_KINDS: GameKind[] = [{kinds}];\n");
    check("generated/protocol.ts", &(types + &kinds));
}

#[test]
fn limits_are_fresh() {
    check(
        "generated/limits.ts",
        &format!(
            "\n/** In code points. */\nexport const LONGEST_NAME = {LONGEST_NAME};\n\
        export const MOST_ROUNDS = {MOST_ROUNDS};\n\
        export const MOST_IN_ROUND_ROBIN = {MOST_IN_ROUND_ROBIN};\n\
        /** How the id of a table that is played on a device begins. */\n\
        export const ON_DEVICE = {ON_DEVICE:?};\n"
        ),
    );
}

fn ways(game: GameKind) -> String {
    let line = |way: &Way| format!("  {}: {},\n", json!(way.id), json!(way.rules));
    format!(
        "\n/** The rule set of each named way of playing. */\n\
         export const WAYS = {{\n{}}};\n",
        game.profile().ways.iter().map(line).collect::<String>()
    )
}

fn presets<R: RuleSet>() -> String {
    let preset = |&(mut rules): &R| {
        let options: String = (rules.options().iter())
            .map(|option| format!("    {}: {},\n", json!(option.key()), json!(option.spellings())))
            .collect();
        format!("  {}: {{\n{options}  }},\n", json!(rules.preset_name()))
    };
    format!(
        "\n/** Each preset's options and their values, the default first. \"\" can only be left out. */\n\
         export const PRESETS: Record<string, Record<string, [string, ...string[]]>> = {{\n{}}};\n",
        R::PRESETS.iter().map(preset).collect::<String>()
    )
}

#[test]
fn pallanguzhi_options_are_fresh() {
    check(
        "games/pallanguzhi/generated.ts",
        &(presets::<pallanguzhi::Rules>() + &ways(GameKind::Pallanguzhi)),
    );
}

#[test]
fn pachisi_board_and_options_are_fresh() {
    let places = || (0..).map_while(Place::new);
    let steps =
        |keep: fn(Place) -> bool| json!(places().filter(|&place| keep(place)).collect::<Vec<_>>());
    let route = |colour: Colour| {
        let squares: Vec<_> =
            places().map(|place| place.square(colour)).map(|at| [at.column, at.row]).collect();
        format!("  {}: {},\n", colour.seat(), json!(squares))
    };
    let throws = |[usual, alternative]: [Cowries; 2]| {
        let scores = json!({"usual": usual.throws(), "alternative": alternative.throws()});
        format!("  {}: {scores},\n", usual.count())
    };
    let body = format!(
        "import type {{ Colour, Place, Throw }} from \"../../generated/protocol\";\n\n\
         export const WAITING: Place = {};\n\
         export const HOME: Place = {};\n\
         export const CASTLES: Place[] = {};\n\
         export const RETURNING: Place[] = {};\n\
         /** The two steps of a colour's own tip: on the way out, and after a lap. */\n\
         export const OWN_TIP: [Place, Place] = {};\n\n\
         /** The [column, row] of each step on a 19 by 19 grid, with Yellow at the bottom. */\n\
         export const ROUTES: Record<Colour, [number, number][]> = {{\n{}}};\n\n\
         export const THROWS: Record<6 | 7, Record<\"usual\" | \"alternative\", Throw[]>> = {{\n{}}};\n",
        Place::WAITING,
        Place::HOME,
        steps(Place::is_castle),
        steps(Place::is_returning),
        steps(|place| place.ring_square(Colour::Yellow) == Some(0)),
        Colour::ALL.map(route).concat(),
        [[Cowries::Six, Cowries::SixAlternative], [Cowries::Seven, Cowries::SevenAlternative]]
            .map(throws)
            .concat(),
    );
    check(
        "games/pachisi/generated.ts",
        &(body + &presets::<pachisi::Rules>() + &ways(GameKind::Pachisi)),
    );
}
