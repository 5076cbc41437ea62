mod calls;
mod following;
