mod calls;
mod following;
mod homes;
