//! Draw nodes, which turn each shape into the triangles or lines that the engine's DrawNode makes of it.

use std::f32::consts::TAU;
use std::rc::Rc;

use glam::Vec2;

use super::StageHost;
use super::content::Shown;
use crate::core::game::{ShapeVertex, Shapes};
use crate::core::plan::Error;
use crate::model::NodeId;

type Color = [f32; 4];

fn vertex(position: Vec2, edge: Vec2, color: Color) -> ShapeVertex {
    ShapeVertex { position, edge, color: color.map(|channel| (channel * 255.0) as u8) }
}

fn corners(from: Vec2, to: Vec2) -> [Vec2; 4] {
    [from, Vec2::new(to.x, from.y), to, Vec2::new(from.x, to.y)]
}

fn ellipse(center: Vec2, radius: f32, angle: f32, segments: u32, scale: Vec2) -> Vec<Vec2> {
    let step = TAU / segments as f32;
    (0..segments).map(|index| Vec2::from_angle(index as f32 * step + angle) * radius * scale + center).collect()
}

/// Each point with the next, and the last with the first.
fn sides(points: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    points.iter().copied().zip(points.iter().copied().cycle().skip(1))
}

impl Shapes {
    /// Takes the corners in their order around it.
    fn add_quad(&mut self, [a, b, c, d]: [ShapeVertex; 4]) {
        self.triangles.extend([a, b, c, a, c, d]);
    }

    /// A band that reaches `width` to each side of the polygon's edge, with mitred corners.
    fn add_border(&mut self, points: &[Vec2], width: f32, color: Color) {
        let normals: Vec<_> = sides(points).map(|(from, to)| (to - from).perp().normalize_or_zero()).collect();
        let count = points.len();
        let mitre = |index: usize| {
            let (before, after) = (normals[(index + count - 1) % count], normals[index % count]);
            (before + after) / (before.dot(after) + 1.0) * width
        };
        for (index, (from, to)) in sides(points).enumerate() {
            let (start, end, normal) = (mitre(index), mitre(index + 1), normals[index]);
            let band = [(from - start, -normal), (to - end, -normal), (to + end, normal), (from + start, normal)];
            self.add_quad(band.map(|(position, edge)| vertex(position, edge, color)));
        }
    }
}

impl StageHost<'_> {
    pub fn create_draw_node(self) -> Result<NodeId, Error> {
        let node = self.create_node().ok_or(Error::Full)?;
        self.show(node, Shown::Drawing(Rc::new(Shapes { triangles: Vec::new(), lines: Vec::new(), line_width: 2.0 })));
        Ok(node)
    }

    fn with_drawing(self, node: NodeId, call: &'static str, edit: impl FnOnce(&mut Rc<Shapes>)) -> Result<(), Error> {
        let mut shown = self.contents.shown.borrow_mut();
        let Some(Shown::Drawing(shapes)) = shown.get_mut(&node) else {
            return Err(Error::BadInput { call, rule: "the node must be a draw node" });
        };
        edit(shapes);
        Ok(())
    }

    fn add_shape(self, node: NodeId, call: &'static str, add: impl FnOnce(&mut Shapes)) -> Result<(), Error> {
        self.with_drawing(node, call, |shapes| add(Rc::make_mut(shapes)))
    }

    /// As in 4.0, lines are thinner from then on.
    pub fn clear_drawing(self, node: NodeId) -> Result<(), Error> {
        self.with_drawing(node, "clear_drawing", |shapes| {
            *shapes = Rc::new(Shapes { triangles: Vec::new(), lines: Vec::new(), line_width: 1.0 });
        })
    }

    pub fn draw_dot(self, node: NodeId, center: Vec2, radius: f32, color: Color) -> Result<(), Error> {
        let square = corners(Vec2::NEG_ONE, Vec2::ONE).map(|edge| vertex(center + edge * radius, edge, color));
        self.add_shape(node, "draw_dot", |shapes| shapes.add_quad(square))
    }

    pub fn draw_segment(self, node: NodeId, from: Vec2, to: Vec2, radius: f32, color: Color) -> Result<(), Error> {
        let along = (to - from).normalize_or_zero();
        // Four cuts across the segment bound its two caps and its body.
        let cuts = [(from, -along), (from, Vec2::ZERO), (to, Vec2::ZERO), (to, along)].map(|(end, out)| {
            [out + along.perp(), out - along.perp()].map(|edge| vertex(end + edge * radius, edge, color))
        });
        self.add_shape(node, "draw_segment", |shapes| {
            cuts.windows(2).for_each(|pair| shapes.add_quad([pair[0][0], pair[0][1], pair[1][1], pair[1][0]]));
        })
    }

    fn add_lines(
        self,
        node: NodeId,
        call: &'static str,
        points: &[Vec2],
        count: usize,
        color: Color,
    ) -> Result<(), Error> {
        let ends = sides(points).take(count).flat_map(<[Vec2; 2]>::from);
        self.add_shape(node, call, |shapes| shapes.lines.extend(ends.map(|end| vertex(end, Vec2::ZERO, color))))
    }

    fn add_fan(self, node: NodeId, call: &'static str, points: &[Vec2], color: Color) -> Result<(), Error> {
        let fan = points.windows(2).skip(1).flat_map(|side| [points[0], side[0], side[1]]);
        self.add_shape(node, call, |shapes| shapes.triangles.extend(fan.map(|it| vertex(it, Vec2::ZERO, color))))
    }

    pub fn draw_line(self, node: NodeId, from: Vec2, to: Vec2, color: Color) -> Result<(), Error> {
        self.add_lines(node, "draw_line", &[from, to], 1, color)
    }

    pub fn draw_rect(self, node: NodeId, from: Vec2, to: Vec2, color: Color) -> Result<(), Error> {
        self.add_lines(node, "draw_rect", &corners(from, to), 4, color)
    }

    pub fn draw_solid_rect(self, node: NodeId, from: Vec2, to: Vec2, color: Color) -> Result<(), Error> {
        self.add_fan(node, "draw_solid_rect", &corners(from, to), color)
    }

    #[allow(clippy::too_many_arguments, reason = "they are the engine's")]
    pub fn draw_circle(
        self,
        node: NodeId,
        center: Vec2,
        radius: f32,
        angle: f32,
        segments: u32,
        scale: Vec2,
        color: Color,
    ) -> Result<(), Error> {
        let points = ellipse(center, radius, angle, segments, scale);
        self.add_lines(node, "draw_circle", &points, points.len(), color)
    }

    #[allow(clippy::too_many_arguments, reason = "they are the engine's")]
    pub fn draw_solid_circle(
        self,
        node: NodeId,
        center: Vec2,
        radius: f32,
        angle: f32,
        segments: u32,
        scale: Vec2,
        color: Color,
    ) -> Result<(), Error> {
        self.add_fan(node, "draw_solid_circle", &ellipse(center, radius, angle, segments, scale), color)
    }

    pub fn draw_poly(self, node: NodeId, points: &[Vec2], is_closed: bool, color: Color) -> Result<(), Error> {
        self.add_lines(node, "draw_poly", points, points.len().saturating_sub(usize::from(!is_closed)), color)
    }

    pub fn draw_polygon(
        self,
        node: NodeId,
        points: &[Vec2],
        fill: Color,
        border_width: f32,
        border: Color,
    ) -> Result<(), Error> {
        self.add_fan(node, "draw_polygon", points, fill)?;
        if border[3] > 0.0 && border_width > 0.0 {
            self.add_shape(node, "draw_polygon", |shapes| shapes.add_border(points, border_width, border))?;
        }
        Ok(())
    }
}
