- name: it gives any of your characters a second die
  p1: {hand: [Way of the Force], resources: 3, play: [A = blue character, B = red character die 1RD 2MD 1F 1Sh 1R -]}
  steps:
    - p1: [play Way of the Force, pick B]
  expect: {B: elite dice 2}

- name: it needs a blue character
  p1: {hand: [Way of the Force], resources: 3}
  steps:
    - lacks: [play Way of the Force]
