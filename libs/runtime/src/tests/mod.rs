mod affinity;
mod calls;
mod fairness;
mod following;
