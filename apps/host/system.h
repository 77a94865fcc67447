// The only calls that Linux alone has, each with a POSIX way beside it.
#pragma once

#include <string>

namespace unriddle::host {

/// What starts this same program again, through `posix_spawnp`. `calledAs` is its first argument.
std::string ownProgram(const std::string& calledAs);
/// The same for another program in its folder.
std::string programBeside(const std::string& calledAs, const std::string& name);

/// The name that `ps` shows, where it can be changed.
void nameProcess(const char* name);

/// Closes all that this process has inherited but standard input, output and error.
void closeInheritedDescriptors();

/// Batches come and go by the thousand, and each would otherwise be handed back to the system and faulted in
/// anew. Call it before any thread starts.
void keepFreedMemory();

}  // namespace unriddle::host
