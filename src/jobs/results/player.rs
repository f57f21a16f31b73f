//! An outcome's player, apart from its report.

use super::Outcome;
use crate::report::player_page;

impl Outcome {
    /// An HTML page that needs no other file, with the status and the player of `report.html`.
    pub fn player_html(&self) -> String {
        let scene = self.analyse(|analysed| analysed.scene());
        let title = self.motion.problem.clip.value.title();
        player_page(&title, &self.status().to_string(), self.status().is_result(), self.reason(), &scene)
    }
}
