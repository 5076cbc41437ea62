// In the other languages: the types, effects and sentences of the generations that Creatures ships, keyed by their
// English. That comes from the server, so there is nothing to repeat here.
export default {};
