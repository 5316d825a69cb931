// A stand-in for Windows' bcryptprimitives.dll, for Wine 8 alone. See scripts/test-windows.
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }
