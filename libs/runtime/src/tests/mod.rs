mod affinity;
mod calls;
mod following;
