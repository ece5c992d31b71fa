//! A Postgres of a test's own, which it may stop and start. It listens only on a socket in its folder.

use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use crate::harness::{Place, eventually, skipped};

pub struct Postgres {
    tools: PathBuf,
    folder: tempfile::TempDir,
    /// Postgres refuses to run as root.
    as_nobody: bool,
}

impl Postgres {
    /// None, with a word on what is skipped, unless Postgres tests are asked for and its programs are here.
    pub fn start(test: &str) -> Option<Self> {
        let path = std::env::var_os("CARDWRIGHT_TEST_POSTGRES").and(std::env::var_os("PATH")).unwrap_or_default();
        let Some(initdb) = std::env::split_paths(&path).find_map(|folder| folder.join("initdb").canonicalize().ok())
        else {
            skipped(&format!("{test}; it needs CARDWRIGHT_TEST_POSTGRES set and `initdb` on the PATH"));
            return None;
        };
        let as_nobody = Command::new("id").arg("-u").output().unwrap().stdout == b"0\n";
        let postgres = Self { tools: initdb.with_file_name(""), folder: tempfile::tempdir().unwrap(), as_nobody };
        if as_nobody {
            assert!(Command::new("chown").arg("nobody").arg(postgres.folder.path()).status().unwrap().success());
        }
        assert!(postgres.run("initdb", &["-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"]));
        postgres.resume();
        Some(postgres)
    }

    pub fn place(&self) -> Place {
        let mut place = Place::new();
        place.database = Some(format!("postgres://postgres@localhost/postgres?host={}", self.folder.path().display()));
        place
    }

    /// A PgBouncer before it, with only the settings that it cannot do without, and a place that goes through that.
    pub fn pooled(&self, mode: &str) -> Option<(Pooler, Place)> {
        let folder = self.folder.path().display();
        let settings = format!(
            "[databases]\npostgres = host={folder} user=postgres\n[pgbouncer]\nunix_socket_dir = {folder}\n\
             auth_type = any\npool_mode = {mode}\n"
        );
        let (file, socket) = (self.folder.path().join("pooler.ini"), self.folder.path().join(".s.PGSQL.6432"));
        std::fs::write(&file, settings).unwrap();
        let _ = std::fs::remove_file(&socket);
        let user = ["-u", "nobody"].into_iter().filter(|_| self.as_nobody);
        let Ok(process) = Command::new("pgbouncer").args(user).arg(file).stderr(Stdio::null()).spawn() else {
            skipped("a pooler before Postgres, which needs `pgbouncer` on the PATH");
            return None;
        };
        let (pooler, mut place) = (Pooler(process), self.place());
        eventually("the pooler listens", || socket.exists().then_some(()));
        place.database = place.database.map(|url| url + "&port=6432");
        Some((pooler, place))
    }

    /// Stops it with no checkpoint and no word to its clients.
    pub fn crash(&self) -> bool {
        self.run("pg_ctl", &["-m", "immediate", "stop"])
    }

    pub fn resume(&self) {
        let options = format!("-k {} -c listen_addresses='' -c fsync=off", self.folder.path().display());
        assert!(self.run("pg_ctl", &["-l", "log", "-w", "-o", &options, "start"]));
    }

    fn run(&self, tool: &str, args: &[&str]) -> bool {
        let tool = self.tools.join(tool);
        let mut command = if self.as_nobody { Command::new("runuser") } else { Command::new(&tool) };
        if self.as_nobody {
            command.args(["-u", "nobody", "--"]).arg(&tool);
        }
        command.current_dir(self.folder.path()).args(["-D", "data"]).args(args).output().unwrap().status.success()
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.crash();
    }
}

pub struct Pooler(Child);

impl Drop for Pooler {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
