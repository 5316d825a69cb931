mod by_hand;
mod player;
mod raising;
mod reloading;
mod two_hands;
