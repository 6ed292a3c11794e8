// A solution to Monkey Math that passes the statement's example and is wrong. See docs/dojo.md.
#include <iostream>
#include <map>
#include <string>

struct Job {
  std::string left;  // or the number
  char operation = 0;
  std::string right;
};

std::map<std::string, Job> jobs;

long long value(const std::string& name) {
  const Job& job = jobs.at(name);
  switch (job.operation) {
    case '+': return value(job.left) + value(job.right);
    case '-': return value(job.left) - value(job.right);
    case '*': return value(job.left) * value(job.right);
    case '/': return value(job.left) / value(job.right);
    default: return std::stoll(job.left);
  }
}

bool needs_humn(const std::string& name) {
  const Job& job = jobs.at(name);
  return name == "humn" || (job.operation != 0 && (needs_humn(job.left) || needs_humn(job.right)));
}

/// What humn must yell for this monkey to yell `target`.
long long solve(const std::string& name, long long target) {
  if (name == "humn") return target;
  const Job& job = jobs.at(name);
  const bool on_the_left = needs_humn(job.left);
  const std::string& next = on_the_left ? job.left : job.right;
  const long long other = value(on_the_left ? job.right : job.left);
  switch (job.operation) {
    case '+': return solve(next, target - other);
    case '-': return solve(next, target + other);
    case '*': return solve(next, target / other);
    default: return solve(next, target * other);
  }
}

int main() {
  for (std::string name; std::cin >> name;) {
    Job& job = jobs[name.substr(0, 4)];
    std::cin >> job.left;
    if (job.left[0] > '9') std::cin >> job.operation >> job.right;
  }
  const Job& root = jobs.at("root");
  std::cout << "Part 1: " << value("root") << "\nPart 2: " << solve(root.left, value(root.right)) << '\n';
}
