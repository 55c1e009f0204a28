- name: an apprentice makes it elite
  p1: {play: [Monk = blue character apprentice], hand: [Jedi Temple Guards], resources: 3}
  steps:
    - p1: play Jedi Temple Guards
  expect: {Jedi Temple Guards: elite dice 2}

- name: it does not count itself
  p1: {hand: [Jedi Temple Guards], resources: 3}
  steps:
    - p1: play Jedi Temple Guards
  expect: {Jedi Temple Guards: not elite}

- name: it rerolls any die
  p1: {play: [Major = red character, Jedi Temple Guards]}
  p2: {pool: [3MD]}
  luck: [1R]
  steps:
    - p1: use Jedi Temple Guards
  expect: {p2: {pool: [1R]}}

- name: Grogu is spotted as an apprentice character
  p1: {play: [A = character, 24077], hand: [Guards = 21053], resources: 3}
  steps:
    - p1: play Guards
  expect: {Guards: elite dice 2}
