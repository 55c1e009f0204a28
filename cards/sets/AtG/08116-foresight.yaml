- name: a top card sinks
  p1: {play: [Foresight]}
  p2: {deck: [A = event, Filler]}
  steps:
    - p1: [use Foresight, pick p2, yes]
  expect: {p2: {deck: [Filler, A]}, Foresight: exhausted}
