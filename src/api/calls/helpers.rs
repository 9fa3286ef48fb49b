//! The methods beside the described ones that need no call of their own.

use std::cell::RefCell;

use glam::Vec2;

use crate::api::{Node, Stage, Subscription};
use crate::core::dispatcher::Phase;
use crate::core::game::{Rect, Touch};
use crate::core::plan::Error;

impl Stage {
    /// A file's text, without a byte order mark. It must be UTF-8.
    #[inline]
    pub fn read_text(&self, name: &str) -> Result<String, Error> {
        let text = String::from_utf8(self.read_file(name)?).map_err(|error| format!("{name}: {error}"))?;
        Ok(text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text))
    }
}

impl Node {
    /// As [`on_touch`](Self::on_touch), with how far the touch has moved since its last event: the engine's `getDelta`.
    #[track_caller]
    pub fn on_drag(
        self,
        hear: impl Fn(Node, Touch, Vec2) -> Result<bool, Error> + 'static,
    ) -> Result<Subscription, Error> {
        let latest = RefCell::new(Vec::<Touch>::new());
        self.on_touch(move |node, touch| {
            let earlier = latest.borrow().iter().copied().find(|it| it.id == touch.id && touch.phase != Phase::Began);
            latest.borrow_mut().retain(|it| it.id != touch.id);
            let is_taken = hear(node, touch, touch.position - earlier.unwrap_or(touch).position)?;
            if touch.phase == Phase::Moved || touch.phase == Phase::Began && is_taken {
                latest.borrow_mut().push(touch);
            }
            Ok(is_taken)
        })
    }

    pub(super) fn bounding_box_on_stage(self) -> Result<Rect, Error> {
        let (matrix, size) = (self.transform(), self.size());
        let corners = [Vec2::ZERO, size * Vec2::X, size * Vec2::Y, size]
            .map(|it| (matrix.x_axis * it.x + matrix.y_axis * it.y + matrix.w_axis).truncate().truncate());
        let (least, most) =
            corners.iter().fold((corners[0], corners[0]), |(least, most), &it| (least.min(it), most.max(it)));
        Ok(Rect::new(least, most - least))
    }
}
