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
