//! Runs actions and transitions on a stage, and draws them as SVG: `cargo run --example pictures [FOLDER]`.

use std::fmt::Write;
use std::path::PathBuf;

use cocos_rs::game::*;

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

const INK: &str = "#1f6feb";
const FAINT: &str = "#d0d7de";

/// A grid of captioned panels.
struct Sheet {
    columns: usize,
    panel: Vec2,
    panels: Vec<String>,
}

impl Sheet {
    const GAP: Vec2 = vec2(12.0, 28.0);

    fn new(columns: usize, panel: Vec2) -> Self {
        Self { columns, panel, panels: Vec::new() }
    }

    fn corner(&self, column: usize, row: usize) -> Vec2 {
        vec2(column as f32, row as f32) * (self.panel + Self::GAP) + Self::GAP.x
    }

    /// Adds a panel that shows `shapes` from the origin to `view`, with y upwards as on the stage.
    fn add(&mut self, caption: &str, view: Vec2, shapes: &str) {
        let Vec2 { x, y } = self.corner(self.panels.len() % self.columns, self.panels.len() / self.columns);
        let (Vec2 { x: width, y: height }, Vec2 { x: right, y: top }) = (self.panel, view);
        let frame = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#);
        self.panels.push(format!(
            r#"<svg {frame} viewBox="0 0 {right} {top}"><g transform="matrix(1 0 0 -1 0 {top})">{shapes}</g></svg>
<rect {frame} fill="none" stroke="{FAINT}"/><text x="{x}" y="{}">{caption}</text>"#,
            y + height + 15.0
        ));
    }

    fn finish(self) -> String {
        let Vec2 { x, y } = self.corner(self.columns, self.panels.len().div_ceil(self.columns));
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{x}" height="{y}" font-family="sans-serif" font-size="12">
<rect width="{x}" height="{y}" fill="white"/>
{}
</svg>
"#,
            self.panels.join("\n")
        )
    }
}

/// Where a node that starts at `from` is in each frame, until its action ends.
fn trail(from: Vec2, action: Action, frames_per_second: f32) -> Outcome<Vec<Vec2>> {
    let stage = Stage::corrected();
    let node = stage.add_node()?.set_position(from);
    let (running, mut points) = (node.run(action)?, Vec::new());
    while running.is_running() {
        stage.tick(1.0 / frames_per_second)?;
        points.push(node.position());
    }
    Ok(points)
}

fn line(points: &[Vec2], color: &str, width: f32) -> String {
    let points: Vec<_> = points.iter().map(|Vec2 { x, y }| format!("{x:.1},{y:.1}")).collect();
    format!(r#"<polyline points="{}" fill="none" stroke="{color}" stroke-width="{width}"/>"#, points.join(" "))
}

fn dots(points: &[Vec2]) -> String {
    points.iter().map(|Vec2 { x, y }| format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="2.5" fill="{INK}"/>"#)).collect()
}

fn easing() -> Outcome<String> {
    use Curve::*;
    let curves = [
        [SineIn, SineOut, SineInOut, QuadIn, QuadOut, QuadInOut],
        [CubicIn, CubicOut, CubicInOut, QuartIn, QuartOut, QuartInOut],
        [ExpoIn, ExpoOut, ExpoInOut, CircIn, CircOut, CircInOut],
        [BackIn, BackOut, BackInOut, ElasticIn, ElasticOut, ElasticInOut],
    ];
    let built_in = curves.into_iter().flatten().chain([BounceIn, BounceOut, BounceInOut]);
    let others = [
        ("CSS_EASE", Easing::CSS_EASE),
        ("cubic_bezier", Easing::cubic_bezier(0.1, 1.2, 0.9, -0.2)),
        ("custom (steps)", Easing::custom(|t| (t * 5.0).floor() / 5.0)),
    ];
    let mut sheet = Sheet::new(6, vec2(120.0, 110.0));
    let guides: String = [25.0, 85.0].map(|y| line(&[vec2(10.0, y), vec2(110.0, y)], FAINT, 1.0)).concat();
    let named = built_in.map(|curve| (format!("{curve:?}"), curve.into()));
    for (name, easing) in named.chain(others.map(|(name, easing)| (name.to_owned(), easing))) {
        // Time goes steadily to the right, while the eased move goes up.
        let plot = move_by(1.0, (100.0, 0.0)).with(move_by(1.0, (0.0, 60.0)).ease(easing));
        sheet.add(&name, sheet.panel, &(guides.clone() + &line(&trail(vec2(10.0, 25.0), plot, 100.0)?, INK, 2.0)));
    }
    Ok(sheet.finish())
}

fn paths() -> Outcome<String> {
    let start = vec2(20.0, 30.0);
    let stops = [start, vec2(35.0, 80.0), vec2(55.0, 60.0), vec2(80.0, 130.0), vec2(230.0, 30.0)];
    let (spring, pulled) = (Spring::new(1.2, 0.45)?, vec2(200.0, 50.0));
    let swerve = delay(0.25).then(call({
        let spring = spring.clone();
        move |_| spring.retarget(pulled).expect("the goal is finite")
    }));
    let chase = call(move |target| {
        target.run(spring.move_to((70.0, 150.0))).and(target.run(&swerve)).expect("the actions are sound");
    });
    let mut sheet = Sheet::new(3, vec2(252.0, 160.0));
    for (caption, action) in [
        ("jump_by", jump_by(1.5, (210.0, 0.0), 100.0, 2)),
        ("bezier_to", bezier_to(1.5, (330.0, 170.0), (-80.0, 170.0), (230.0, 30.0))),
        (
            "move_by with jump_by, eased apart",
            move_by(1.5, (210.0, 0.0)).ease(Curve::CubicOut).with(jump_by(1.5, Vec2::ZERO, 100.0, 2)),
        ),
        ("catmull_rom_to: equal time per segment", catmull_rom_to(1.5, stops)),
        ("move_along: constant speed", move_along(1.5, &Path::catmull_rom(stops)?)),
        ("Spring, retargeted on its way up", chase.then(delay(2.5))),
    ] {
        let shapes = line(&trail(start, action.clone(), 60.0)?, FAINT, 1.5) + &dots(&trail(start, action, 24.0)?);
        sheet.add(caption, sheet.panel, &shapes);
    }
    Ok(sheet.finish())
}

/// A scene with a ground colour, and a white card that shows which way up it is.
fn scene(stage: &Stage, color: [u8; 3], card: Vec2) -> Outcome<Node> {
    let scene = stage.create_scene()?.set_color(color);
    scene.add_node()?.set_position(card).set_size((140.0, 90.0));
    Ok(scene)
}

/// Draws each node as a rectangle of its size and colour.
fn snapshot(stage: &Stage) -> String {
    let Vec2 { x, y } = stage.window_size();
    let mut shapes = format!(r#"<rect width="{x}" height="{y}"/>"#);
    stage.draw(|node, transform| {
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| {
            let point = transform.transform_point3((corner * node.size()).extend(0.0));
            format!("{:.0},{:.0}", point.x, point.y)
        });
        let (Rgb { r, g, b }, opacity) = (node.color(), f32::from(node.opacity()) / 255.0);
        let points = corners.join(" ");
        write!(shapes, r#"<polygon points="{points}" fill="rgb({r},{g},{b})" opacity="{opacity:.2}"/>"#).ok();
    });
    shapes
}

fn transitions() -> Outcome<String> {
    let mut sheet = Sheet::new(6, vec2(120.0, 80.0));
    for style in [Style::SlideInR, Style::Fade, Style::ShrinkGrow, Style::RotoZoom, Style::ZoomFlipX] {
        let stage = Stage::corrected();
        stage.director().push(scene(&stage, [31, 111, 235], vec2(40.0, 40.0))?)?;
        stage.tick(0.0)?;
        let next = scene(&stage, [240, 136, 62], vec2(300.0, 190.0))?;
        stage.director().replace_with(next, &Transition::new(style, 1.0))?;
        // One frame makes the switch, and the next starts the transition's clock.
        stage.play(2.0 / 60.0)?;
        for step in 0..6 {
            let caption = if step == 0 { format!("{style:?}") } else { format!("{:.1} s", step as f32 * 0.2) };
            sheet.add(&caption, stage.window_size(), &snapshot(&stage));
            stage.play(0.2)?;
        }
    }
    Ok(sheet.finish())
}

fn pictures() -> Outcome<[(&'static str, String); 3]> {
    Ok([("easing.svg", easing()?), ("paths.svg", paths()?), ("transitions.svg", transitions()?)])
}

fn main() -> Outcome<()> {
    let folder = std::env::args_os().nth(1).map_or_else(|| PathBuf::from("target/pictures"), PathBuf::from);
    std::fs::create_dir_all(&folder)?;
    for (name, picture) in pictures()? {
        std::fs::write(folder.join(name), picture)?;
        println!("wrote {}", folder.join(name).display());
    }
    Ok(())
}

/// Another platform's libm may round a coordinate the other way, so only the shapes and captions are compared.
#[test]
fn the_docs_show_these_pictures() -> Outcome<()> {
    let outline = |picture: &str| picture.replace(|c: char| c.is_ascii_digit() || "-\r".contains(c), "");
    for (name, picture) in pictures()? {
        let shown = std::fs::read_to_string(format!("{}/docs/pictures/{name}", env!("CARGO_MANIFEST_DIR")))?;
        assert!(
            outline(&shown) == outline(&picture),
            "{name} is stale: run `cargo run --example pictures docs/pictures`"
        );
    }
    Ok(())
}
