- name: a top card sinks
  p1: {play: [Foresight]}
  p2: {deck: [A = event, Filler]}
  steps:
    - p1: [use Foresight, pick p2, yes]
  expect: {p2: {deck: [Filler, A]}, Foresight: exhausted}

- name: an empty deck cannot be chosen while another has cards
  p1: {play: [It = 08116], deck: []}
  p2: {deck: [Dodge]}
  steps:
    - p1: [use It, no]
  expect: {p1: {sees: [Dodge]}}

- name: an opponent's top card may be left where it is
  p1: {play: [Foresight]}
  p2: {deck: [Dodge, Take Cover]}
  steps:
    - p1: [use Foresight, pick p2, no]
  expect: {Foresight: exhausted, p1: {sees: [Dodge]}, p2: {deck: [Dodge, Take Cover], sees: []}}
