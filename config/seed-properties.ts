import fc from 'fast-check';

// A property that fails must fail again on the next run and on every machine.
fc.configureGlobal({ seed: 1981 });
