- name: it goes on droid characters and supports
  p1: {hand: [Grappling Arm], resources: 1, play: [A = droid character, B = character, Bot = droid support, Jet = vehicle support]}
  steps:
    - p1: play Grappling Arm
    - offers: [pick A, pick Bot]

- name: its die trades for a trap
  p1: {play: [A = droid character, Grappling Arm (on A)], pool: [Grappling Arm 1F]}
  p2: {play: [Snare = trap support, Base = support]}
  steps:
    - p1: use Grappling Arm
  expect: {Snare: in discard, p1: {pool: []}}

- name: without its die in the pool there is no action
  p1: {play: [A = character droid, Arm = 11155 (on A)], pool: [1R]}
  p2: {play: [B = character, Pit = support trap]}
  steps:
    - lacks: [use Arm]
