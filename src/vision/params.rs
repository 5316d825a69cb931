//! The tracker's constants. `scripts/tune` tries other values, which `track` reads from `WAVEBREAKER_PARAMS`.
//!
//! `vision` says what a pixel, a radius and a level are. Facts about the networks, bodies and cameras stay beside
//! their code.

use serde::{Deserialize, Serialize};

/// Declares `Params` and its usual values in one list.
macro_rules! params {
    ($($(#[$comment:meta])* $name:ident = $value:literal;)*) => {
        #[derive(Clone, Copy, Debug, Deserialize, Serialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct Params {
            $($(#[$comment])* pub(super) $name: f32,)*
        }

        impl Default for Params {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }
    };
}

params! {
    // What the networks are shown, and what is believed.
    /// The mean of red, green or blue is within this ratio of grey in an ordinary room.
    usual_cast = 1.35;
    /// A crop's contrast is stretched so that this percentile of its middle reaches this level, by at most this gain.
    highlight_percentile = 0.95;
    highlight_level = 170.0;
    most_gain = 3.0;
    /// This fraction of the crop's darkest level is haze, and is taken off.
    black_point_fraction = 0.5;
    /// Levels of grain that do no harm, and the frame's pixels of blur for each level more.
    usual_grain = 2.0;
    blur_per_grain = 0.2;
    /// The network's confidence that there is a hand, from 0 to 1. Hands score near 1, and ears and hair up to about this.
    least_hand_presence = 0.75;
    /// The pose network's confidence that a joint can be seen, from 0 to 1: enough to back up a movement, and enough by itself.
    least_visibility = 0.3;
    clear_visibility = 0.5;
    /// The side of a crop round a known palm, and how far its centre is towards the fingers.
    crop_in_radii = 6.5;
    crop_shift_in_radii = 0.4;
    /// A hand that a landmark check has missed is searched for in a square this many times as wide.
    rescue_scale = 2.3;
    /// A wrist is placed less exactly than a hand, so the crop round it is this many times as wide.
    arm_crop_scale = 1.2;

    // People.
    /// A person is forgotten when no network has found them for this long, and is certain for this long after one has.
    forget_seconds = 10.0;
    certain_seconds = 2.5;
    /// A face that has been found only once is in doubt after this long.
    doubtful_face_seconds = 0.3;
    /// A hand that passes before a head hides it for less than this.
    head_hidden_seconds = 1.5;
    /// A body is misread if the face that is known to be there is this many times as wide as its own.
    misread_body_ratio = 2.0;
    /// A person's hand is within this many face widths of their face, and its palm is at least this fraction as wide.
    reach_in_faces = 6.0;
    least_palm_in_faces = 0.26;

    // Postures. A rise is the sine of the angle above level.
    /// The rise of an upright hand: 30 degrees.
    upright_hand = 0.5;
    /// `Landmarks::facing` of a palm that is shown to the camera. One that props up a cheek is edge on.
    facing_palm = 0.65;
    /// `Landmarks::openness` of a hand whose fingers are straight.
    open_palm = 1.55;
    /// The openness under which a hand becomes a fist, and under which it stays one.
    fist_closes = 1.2;
    fist_stays_closed = 1.42;
    /// The rise of a raised forearm, and the fall of one that hangs.
    raised_forearm = 0.45;
    hanging_forearm = 0.5;
    /// Upper arms below the shoulder. A wrist above the first is high, and so is one above the second on a raised
    /// forearm. One that hangs is below the third.
    high_wrist = 0.1;
    high_raised_wrist = 0.6;
    hanging_wrist = 1.0;
    /// Face widths: the half axes of the ellipse in which a palm may touch the face.
    touch_width = 0.85;
    touch_height = 1.0;
    /// A palm that touches a face is at most this fraction as wide.
    touching_palm_in_faces = 0.75;
    /// A palm that is at least this fraction as wide as the face is held out towards the camera.
    held_out_palm_in_faces = 0.85;

    /// What is seen of a forearm is at least this many times as high as it is wide, and at most this many radii wide.
    least_forearm_aspect = 1.7;
    widest_forearm_in_radii = 3.0;

    // Intent.
    /// A hand that shows no open palm must stay raised for this long.
    raised_hold_seconds = 0.15;
    /// A hand that reaches the face within this long of starting to play was only on its way there.
    passing_seconds = 1.0;
    /// It has reached the face once it has settled there for this long.
    arriving_seconds = 0.25;
    /// A hand stops playing when it has settled for this long on the face, or with a level forearm.
    settled_on_face_seconds = 4.0;
    settled_level_seconds = 1.5;

    // Association.
    /// A wrist belongs to a hand within this many times the distance at which their palms would touch.
    wrist_on_hand = 1.2;
    /// A hand that was looked for may be found this many times that distance from its blob.
    slipped_distance = 3.0;
    /// One hand's palm is measured alike within this ratio, even as it turns.
    same_hand_ratio = 1.7;
    /// A hand is let go when the checks have missed it for this long. It gets longer before a head, and longer still
    /// while at least this fraction of its palm is foreground. That outlasts a grab with a fist that they cannot see.
    missing_seconds = 0.3;
    missing_before_head_seconds = 1.2;
    missing_in_foreground_seconds = 4.0;
    stands_out_fraction = 0.5;
    /// What the networks saw is part of the room if less than this fraction of it is foreground.
    least_foreground = 0.2;
    /// A blob that is this near to what the networks saw, and of about its size, is left to follow on.
    hand_agrees_in_radii = 0.35;
    arm_agrees_in_radii = 0.3;
    forearm_agrees_in_radii = 1.0;
    agrees_in_size = 1.25;
    /// Two blobs are together within the first distance, and have parted beyond the second.
    together_in_radii = 0.6;
    parted_in_radii = 1.3;
    /// A change of `Landmarks::openness` that means fingers have moved. The network wavers by about half of this.
    fingers_moved = 0.25;
    /// When the hand network has not seen a hand for this long, it is followed as the end of an arm.
    fingers_unseen_seconds = 0.7;
    /// If no network has seen a hand for this long, as on a machine too slow for them, its contour has the last word.
    unseen_seconds = 1.5;


    // The pointer.
    /// A blob leaps far from where it was expected only if it has under this fraction of the match cost there.
    leap_fraction = 0.85;
    /// Pixels a second. A slower hand has stopped, and may be about to close.
    stopped_speed = 15.0;
    /// Fingers that move give at least this match cost. A hand that only drifts gives less.
    closing_match_cost = 0.15;
    /// The pointer makes up a correction by this fraction of each step that the hand takes, so a resting pointer stays.
    correction_per_step = 0.25;
    /// A pointer that is out by more than this many radii goes back at this many pixels a second.
    moving_lag = 0.3;
    return_speed = 360.0;
    /// A resting pointer is allowed more radii, since the networks put a fist's palm towards its fingers.
    resting_lag_across = 1.0;
    resting_lag_down = 2.0;

    // Choosing.
    /// A hand that the checks have missed for this long gives way to another.
    yield_after_seconds = 0.1;
    /// One player's palms are measured alike within this ratio. A nearer person's is larger.
    nearer_palm_ratio = 1.45;
    /// Someone whose face is under this fraction as wide as the nearest person's is far behind them.
    behind_ratio = 0.62;
    /// The paddle stays a player's for this long after their hand has gone down.
    pause_seconds = 60.0;
    /// A hand is back if it comes up within this long, and within this fraction of the picture's width of where it left.
    return_seconds = 3.5;
    return_fraction = 0.25;
    /// A hand becomes a reflection when its steps correlate with another's by the first, and stops under the second.
    like_motion = 0.9;
    unlike_motion = 0.5;
    /// A track stops being a reflection when it has moved differently for the first time. After the second time it
    /// cannot become one again, since two players may follow the same ball.
    unlike_seconds = 0.6;
    independent_seconds = 2.0;
    /// Steps are compared once they add up to this many radii.
    least_compared_radii = 1.0;
    /// Until their steps can be compared, a hand that is found within this long of another is taken for its reflection.
    together_seconds = 0.4;
    /// The palms of a pair of hands that move in step are alike within this ratio.
    pair_ratio = 1.3;

    // Movement.
    /// In a lean, a part of the body goes the head's way, and up to this many times as far.
    body_swing = 1.3;
    /// The solidity of a thing that moves. Flicker, shadows and the edge of a body have less.
    solid = 0.33;
    /// A new contour has had less time to show it.
    new_solid = 0.25;
    /// Pixels a second: a hand that sweeps or is raised.
    brisk_speed = 60.0;
    /// A hand that has been still for this long is not between two sweeps.
    resting_seconds = 1.5;
    /// A thing that goes this many pixels within a second is no picture.
    moved_pixels = 1.3;
    /// Before a chest it must go this many radii, since a shirt does not move quite as the head does.
    worn_moved_in_radii = 0.8;
    /// A sweep goes this far sideways within a second, and further sideways than up or down.
    sweep_in_radii = 3.0;
    /// A hand that stays within this distance of one place has settled there.
    settled_in_radii = 1.0;
    /// A wave counts for this long after it ends, which leaves time to ask the networks.
    wave_lasts_seconds = 0.3;
    /// A rise goes up by this many radii, and aside by at most this fraction of that: 25 degrees. Clothes that pass behind
    /// a shoulder climb too, but along the shoulder's slope.
    rise_in_radii = 1.5;
    rise_slant = 0.47;
    /// A rise counts once it is this old. By then a search has had its say.
    rise_wait_seconds = 0.2;

    // Landmark checks of one hand.
    /// A hand is checked this often while nothing is in doubt, and never more often than the second.
    check_every_seconds = 0.6;
    soonest_check_seconds = 0.06;
    /// The soonest for a hand that is low or at the face, and does not play.
    soonest_idle_check_seconds = 0.15;
    /// A brisk contour that may be a hand is glanced at this often.
    glance_every_seconds = 0.2;
    /// A blob whose match cost is over this, and this much over its usual one, has slipped or is changing its shape.
    changed_match_cost = 0.3;
    over_usual_match_cost = 0.1;
    usual_match_cost_seconds = 1.0;
    /// A change in how much of the fingers' place the hand fills, as a fraction, that calls for a landmark check.
    outline_changed = 0.15;

    // Searches.
    /// Searches for a hand are at least this far apart.
    soonest_search_seconds = 0.09;
    /// A search is due when a square of this many face widths has changed since the last. That is a hand coming up.
    change_in_faces = 0.7;
    /// With less change, each wait is this many times the last, up to the first limit while someone is in view and the
    /// second while nobody is. That costs next to nothing in an empty room.
    search_back_off = 1.5;
    latest_search_seconds = 0.6;
    latest_alone_seconds = 4.0;
    /// While every slot plays, faces are searched for this often. Hands are too, and sooner, if a square of this many of a
    /// nearer person's palm radii has changed.
    faces_every_seconds = 2.0;
    rival_search_seconds = 0.5;
    change_in_radii = 6.0;

    // Poses. Each figure is the least time between two poses of one person.
    soonest_pose_seconds = 0.08;
    /// For an arm that moves, and whose hand the hand network cannot see.
    moving_arm_seconds = 0.09;
    /// For such an arm that seems to rest. It may have left its blob behind.
    resting_arm_seconds = 0.2;
    /// For a hand that a landmark check has missed, if the person is too near for their elbows to be in view.
    near_pose_seconds = 0.3;
    /// For a hand whose arm is in view: while it is low, and while it is raised.
    low_hand_pose_seconds = 0.3;
    raised_hand_pose_seconds = 3.0;
    /// For a search that finds no hand, when much has changed and when little has.
    far_pose_seconds = 0.12;
    lively_pose_seconds = 0.18;
    quiet_pose_seconds = 3.0;
    /// After poses that found nobody. The wait doubles each time, from the first figure up to the second.
    first_retry_seconds = 0.05;
    latest_retry_seconds = 3.0;

    // Poses for `Options::bodies`.
    /// For all the people together. Each has a little to spare, for the frames in which no pose can be asked for.
    poses_a_second_for_one = 15.2;
    poses_a_second_for_two = 20.2;
    /// The wait between two searches for a person: while somebody may have been lost, and while all is well.
    seek_missing_body_seconds = 0.4;
    seek_second_body_seconds = 1.5;
    /// An older pose is not reported.
    oldest_body_seconds = 0.6;

    // A blob.
    /// Pixels. A palm this large fills nearly half of the picture's height.
    largest_radius = 26.0;
    /// The template covers this many radii around the palm, which takes in most of the fingers.
    template_in_radii = 2.0;
    /// A hand's template stops this far below the palm's centre. A forearm pivots, and so moves less than the hand.
    wrist_in_radii = 0.8;
    /// The fraction of its speed that a hand is expected to keep into the next frame. It may be about to turn.
    momentum = 0.7;
    /// The silhouette is renewed over this much travel, or in this long if all of its pixels change in place.
    renew_in_radii = 1.2;
    renew_seconds = 0.1;
    /// No one frame replaces more than this fraction of the silhouette, since it may be blurred.
    fastest_renewal = 0.5;
    /// The palm's place and size follow the silhouette at this fraction of the silhouette's rate of renewal. So a face that
    /// joins the outline for a moment moves the pointer little.
    palm_rate = 0.35;
    /// The palette follows at this fraction of that rate, since a colour that is wrongly learned keeps the face in the
    /// outline.
    colour_rate = 0.2;
    /// A new blob starts with this in place of both of those, since its first contour is a poor guess.
    newborn_rate = 1.4;
    /// A hand's pointer is corrected by at most this fraction of the way that the hand has gone.
    most_correction = 0.5;

    // A blob's template.
    /// A pixel that differs by more than this fraction of the brightness is simply something else. The
    /// brightness is the room's and the thing's own, so that dark skin is told apart as finely as light.
    mismatch_per_brightness = 0.3;
    /// Levels. In the dark, noise alone comes near this.
    least_mismatch = 18.0;
    /// The cost of foreground that lands on background, as a fraction of a mismatch. It keeps a hand off a still face.
    background_cost = 0.15;
    /// Beyond the picture's edge nothing is known, so a hand may leave at this middling cost.
    outside_cost = 0.5;
    /// Pixels. Less movement than this is noise, and the pointer ignores it.
    dead_band = 0.25;
    /// A settled hand has moved only if its heel then fits with under this fraction of the match cost.
    heel_fraction = 0.65;
    /// Pixels that closing fingers can drag the match in one frame. Downwards, there is no limit while the fit is poor.
    finger_drag = 2.5;

    // A blob's silhouette.
    /// What each kind of evidence counts for. Each runs from -1 to 1, and a sum of 1 is certainty. Only motion parts a
    /// hand from a face, so it counts most. A moving face is foreground too, so that counts least.
    motion_weight = 2.0;
    colour_weight = 1.0;
    foreground_weight = 0.5;
    /// The most that counts against a pixel for being unlike the same point of the thing a frame ago.
    match_cost_weight = 1.5;
    /// Half of that counts when the pixel differs by this fraction of the room's brightness.
    match_cost_per_brightness = 0.15;
    /// Belief rises at this fraction of the rate at which it falls, so that a face that is crossed does not get in.
    belief_rise = 0.45;
    /// Levels of colour distance, above the noise, that are too few to tell moved from still.
    motion_floor = 4.0;
    /// This counts against every pixel, so that one with no evidence either way drops out.
    doubt = 0.15;
    /// What a pixel's own belief counts for. A pixel needs more evidence to get in than to stay in, which keeps out a face
    /// at rest.
    habit_weight = 0.35;
    /// Colour is learned within this many radii of the palm, which leaves out a sleeve.
    own_colour_in_radii = 2.0;

    // Whether a blob is still there.
    /// A thing has gone when its palm has less than this fraction of its usual support, for this long. A thing is judged by
    /// its own past, because a hand that was in view from the start is partly in the average.
    faded_fraction = 0.2;
    faded_seconds = 0.2;
    /// Hands leave by the edges, so a palm that touches an edge has faded already at this fraction.
    faded_at_edge_fraction = 0.5;
    /// How long the usual support is averaged over, and how long a poor fit is remembered.
    memory_seconds = 1.2;
    /// A colour is foreign when the palette's score is under this: it is twice as common around the thing as on it.
    foreign_colour = -0.33;

    // A head.
    /// A head whose template fits worse than this fraction is hidden or gone, and stays where it was last seen.
    head_hidden_match_cost = 0.6;

    // Candidates.
    /// An unrecognised contour is dropped once it has been still for this long.
    candidate_still_seconds = 0.7;
    /// When there is no room, one that has been still for this long makes way for a new one.
    candidate_crowded_still_seconds = 0.15;
}
