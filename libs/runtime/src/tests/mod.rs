mod affinity;
mod batches;
mod calls;
mod fairness;
mod following;
