// The subcommands that are built into `raymark`. Each is a main whose argv[0] is its name.
#pragma once

int check_main(int argc, char **argv);
int gen_main(int argc, char **argv);
int info_main(int argc, char **argv);
int render_main(int argc, char **argv);
int timedemo_main(int argc, char **argv);
