- name: it gives any of your characters a second die
  p1: {hand: [Way of the Force], resources: 3, play: [A = blue character, B = red character die 1RD 2MD 1F 1Sh 1R -]}
  steps:
    - p1: [play Way of the Force, pick B]
  expect: {B: elite dice 2}

- name: it needs a blue character
  p1: {hand: [Way of the Force], resources: 3}
  steps:
    - lacks: [play Way of the Force]

- name: it adds no third die to an elite character, and Grogu can be spotted for it
  p1: {play: [A = red character die 1MD 2RD 1F 1Sh 1R - (elite), Kid = 24077], hand: [Way of the Force], resources: 3}
  steps:
    - p1: play Way of the Force
  expect: {A: elite dice 2, Way of the Force: on A}
