mod by_hand;
mod player;
mod reloading;
