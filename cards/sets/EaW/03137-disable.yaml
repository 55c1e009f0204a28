- name: any ready support is exhausted
  p1: {play: [A = support], hand: [Disable]}
  p2: {play: [B = support, C = support (exhausted)]}
  steps:
    - p1: play Disable
    - offers: [pick A, pick B]
    - p1: pick B
  expect: {B: exhausted}

- name: your own support is exhausted when no other is ready
  p1: {play: [A = support], hand: [It = 03137]}
  p2: {play: [B = support (exhausted)]}
  steps:
    - p1: play It
  expect: {A: exhausted, next: p2}
