- name: a yellow card lets a leader ready a support
  p1: {play: [It = 14040, A = character leader (exhausted), Tank = support (exhausted)], hand: [Trick = yellow event, Other = red event]}
  steps:
    - p1: [use It, "yes"]
  expect: {Tank: ready, Trick: in discard}

- name: no card means no readying
  p1: {play: [It = 14040, A = character leader, Tank = support (exhausted)]}
  steps:
    - p1: [use It]
  expect: {Tank: exhausted, next: p2}

- name: he detects
  p1: {play: [It = 14040]}
  p2: {hand: [A = event]}
  steps:
    - p1: [activate It]
  expect: {A: detected}

- name: an opponent's support can be readied, and no character
  p1: {play: [It = 14040, A = character leader (exhausted)], hand: [Y = yellow event cost 0]}
  p2: {play: [Hut = support (exhausted)]}
  steps:
    - p1: [use It, "yes"]
  expect: {Hut: ready, A: exhausted}
