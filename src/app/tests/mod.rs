mod by_hand;
mod nothing_lost;
mod player;
mod raising;
mod reloading;
mod two_hands;
