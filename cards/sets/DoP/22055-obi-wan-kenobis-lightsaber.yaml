- name: on Obi-Wan it heals
  p1: {play: [Obi-Wan Kenobi = character (damage 2), Obi-Wan Kenobi's Lightsaber (on Obi-Wan Kenobi)], pool: [Obi-Wan Kenobi's Lightsaber 1R]}
  steps:
    - p1: [resolve Obi-Wan Kenobi's Lightsaber 1R, yes, pick Obi-Wan Kenobi]
  expect:
    Obi-Wan Kenobi: damage 1
    Obi-Wan Kenobi's Lightsaber: exhausted Redeploy

- name: on another host it does not
  p1: {play: [Ace = character (damage 2), Obi-Wan Kenobi's Lightsaber (on Ace)], pool: [Obi-Wan Kenobi's Lightsaber 1R]}
  steps:
    - p1: resolve Obi-Wan Kenobi's Lightsaber 1R
  expect:
    next: p2

- name: its modifier side heals too
  p1: {play: [Obi = 02037 (damage 2), It = 22055 (on Obi)], pool: [1MD, It +2MD]}
  steps:
    - p1: [resolve 1MD, pick It +2MD, pick Pawn2, yes, pick Obi]
  expect: {Obi: damage 1, It: exhausted, Pawn2: damage 3}
