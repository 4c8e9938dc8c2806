/*
 * Counts calls to libgcc's floating-point routines. The linker sends each one
 * named in ROUTINES here. t0 and t1 are free at a call.
 */
  .option norelax
  .irp name, ROUTINES
  .globl __wrap_\name
__wrap_\name:
  lui t0, %hi(rigFloatOps)
  lw t1, %lo(rigFloatOps)(t0)
  addi t1, t1, 1
  sw t1, %lo(rigFloatOps)(t0)
  j __real_\name
  .endr
