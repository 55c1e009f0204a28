- name: it heals two and sinks to the bottom
  p1: {play: [A = character (damage 3), Ancient Lightsaber (on A)], deck: [Top = event], hand: ["Dig = event cost 0; play: draw 1"]}
  steps:
    - p1: use Ancient Lightsaber
    - p2: pass
    - p1: play Dig
  expect:
    A: damage 1
    p1: {deck: [Ancient Lightsaber], hand: [Top]}

- name: it goes to its owner's deck, even with nothing to heal
  source: its clarification
  p1: {play: [A = character, Ancient Lightsaber (owner p2 on A)]}
  steps:
    - p1: use Ancient Lightsaber
  expect:
    p1: {deck: 10}
    p2: {deck: 11}

- name: discarded while its action waits in the queue, it stays discarded
  p1:
    play: [A = character (damage 2), It = 03049 (on A)]
    hand: [Relay]
  script: |
    card X1 "Relay"
      event cost 0
      play:
        use the action of you.upgrades
        discard you.upgrades
  steps:
    - p1: play Relay
  expect:
    It: in discard

- name: its die leaves the pool with it
  p1: {play: [A = character (damage 1), Ancient Lightsaber (on A)], pool: [Ancient Lightsaber 1Sh]}
  steps:
    - p1: use Ancient Lightsaber
  expect: {A: damage 0, p1: {pool: [], deck: 11}}
