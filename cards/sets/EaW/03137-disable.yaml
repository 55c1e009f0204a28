- name: any ready support is exhausted
  p1: {play: [A = support], hand: [Disable]}
  p2: {play: [B = support, C = support (exhausted)]}
  steps:
    - p1: play Disable
    - offers: [pick A, pick B]
    - p1: pick B
  expect: {B: exhausted}
