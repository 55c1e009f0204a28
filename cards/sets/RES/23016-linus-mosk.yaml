- name: five events join the deck, and a 1 beats a 2
  p1: {play: [Linus = 23016]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -]}
  setup: true
  luck: [Linus 1F, B 2RD]
  steps:
    - p1: ["yes", number 2, number 1, number 2]
    - expect: {p1: {hand: 5, deck: 10}}
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {next: p1}

- name: the events may be declined, and the bonus counts once when he is elite
  p1: {play: [Linus = 23016 (elite)]}
  p2: {play: [B = character die 1RD 2RD 5RD 1Sh 1R -]}
  setup: true
  luck: [Linus 1F, Linus 1F, B 5RD]
  steps:
    - p1: no
    - expect: {p1: {hand: 5, deck: 5}}
    - p1: done
    - p2: done
    - p2: pick p2
  expect: {next: p2}
