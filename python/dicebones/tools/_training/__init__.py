"""The self-play trainer that makes the weights of the `master` opponent."""
